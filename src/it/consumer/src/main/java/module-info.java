module com.example.consumer {
    requires io.github.sepaxis;
}
