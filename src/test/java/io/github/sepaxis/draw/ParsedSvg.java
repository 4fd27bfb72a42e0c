package io.github.sepaxis.draw;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.sepaxis.math.Aabb2D;
import io.github.sepaxis.math.Vec2;
import java.io.StringReader;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;

/** A picture as the JDK's XML parser reads it. */
record ParsedSvg(Element root) {
    static ParsedSvg of(String svg) throws Exception {
        DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultNSInstance();
        Element root = factory.newDocumentBuilder()
                .parse(new InputSource(new StringReader(svg)))
                .getDocumentElement();
        assertThat(root.getNamespaceURI()).isEqualTo("http://www.w3.org/2000/svg");
        assertThat(svg.chars().allMatch(c -> c < 128)).as("is ASCII").isTrue();
        return new ParsedSvg(root);
    }

    List<Element> all(String tag) {
        NodeList nodes = root.getElementsByTagName(tag);
        return IntStream.range(0, nodes.getLength())
                .mapToObj(i -> (Element) nodes.item(i))
                .toList();
    }

    Aabb2D frame() {
        List<Vec2> cornerAndSize = pairs(root.getAttribute("viewBox"));
        return Aabb2D.of(cornerAndSize.get(0), cornerAndSize.get(0).plus(cornerAndSize.get(1)));
    }

    List<Vec2> pathPoints() {
        return all("path").stream().flatMap(path -> points(path).stream()).toList();
    }

    List<Vec2> dots() {
        return all("circle").stream()
                .map(dot -> pairs(dot.getAttribute("cx") + " " + dot.getAttribute("cy"))
                        .get(0))
                .toList();
    }

    static List<Vec2> points(Element path) {
        return pairs(path.getAttribute("d").substring(1));
    }

    private static List<Vec2> pairs(String text) {
        double[] numbers = Stream.of(text.split("[ML ]", -1))
                .mapToDouble(Double::parseDouble)
                .toArray();
        return IntStream.range(0, numbers.length / 2)
                .mapToObj(i -> new Vec2(numbers[2 * i], numbers[2 * i + 1]))
                .toList();
    }
}
