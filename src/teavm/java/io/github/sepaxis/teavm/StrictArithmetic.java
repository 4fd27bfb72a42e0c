package io.github.sepaxis.teavm;

import java.util.ArrayList;
import java.util.List;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.Program;
import org.teavm.model.Variable;
import org.teavm.model.instructions.BinaryInstruction;
import org.teavm.model.instructions.BinaryOperation;
import org.teavm.model.instructions.CastNumberInstruction;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.NumericOperandType;

/**
 * A TeaVM transformer that makes the library's floating-point arithmetic follow Java's rules. TeaVM 0.16.0 departs from
 * them in four ways, and has no setting for any:
 *
 * <ul>
 *   <li>It writes {@code a + (b + c)} and {@code a * (b * c)} without the brackets, which changes the rounding.
 *   <li>It keeps a {@code float} as a double until it is stored in an array.
 *   <li>A cast of a number that is too large for an {@code int} or a {@code long} wraps around or throws.
 *   <li>Its {@code Math.rint} rounds halves away from zero, and overflows at 2^63.
 * </ul>
 */
final class StrictArithmetic implements ClassHolderTransformer {
    private static final MethodReference MATH_RINT =
            new MethodReference(Math.class, "rint", double.class, double.class);
    private static final MethodReference RINT = operation("rint", double.class);
    private static final MethodReference BRACKETED = operation("bracketed", double.class);
    private static final MethodReference TO_FLOAT = operation("toFloat", float.class);

    private static MethodReference operation(String name, Class<?> type) {
        return new MethodReference(StrictOperations.class, name, type, type);
    }

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        if (!type.getName().startsWith("io.github.sepaxis.") || type.getName().equals(RINT.getClassName())) {
            return;
        }
        for (MethodHolder method : type.getMethods()) {
            Program program = method.getProgram();
            if (program != null) {
                for (BasicBlock block : program.getBasicBlocks()) {
                    // Correcting an instruction changes the block.
                    List<Instruction> instructions = new ArrayList<>();
                    block.forEach(instructions::add);
                    instructions.forEach(instruction -> correct(program, instruction));
                }
            }
        }
    }

    private static void correct(Program program, Instruction instruction) {
        if (instruction instanceof BinaryInstruction binary) {
            correctOperation(program, binary);
        } else if (instruction instanceof CastNumberInstruction cast) {
            correctCast(program, cast);
        } else if (instruction instanceof InvokeInstruction invoke
                && invoke.getMethod().equals(MATH_RINT)) {
            invoke.setMethod(RINT);
        }
    }

    private static void correctOperation(Program program, BinaryInstruction binary) {
        BinaryOperation operation = binary.getOperation();
        boolean commutes = operation == BinaryOperation.ADD || operation == BinaryOperation.MULTIPLY;
        boolean rounds = commutes || operation == BinaryOperation.SUBTRACT || operation == BinaryOperation.DIVIDE;
        if (binary.getOperandType() == NumericOperandType.DOUBLE && commutes) {
            Variable bracketed = program.createVariable();
            binary.insertPrevious(call(BRACKETED, binary.getSecondOperand(), bracketed));
            binary.setSecondOperand(bracketed);
        } else if (binary.getOperandType() == NumericOperandType.FLOAT && rounds) {
            Variable unrounded = program.createVariable();
            binary.insertNext(call(TO_FLOAT, unrounded, binary.getReceiver()));
            binary.setReceiver(unrounded);
        }
    }

    private static void correctCast(Program program, CastNumberInstruction cast) {
        if (cast.getTargetType() == NumericOperandType.FLOAT) {
            Variable unrounded = program.createVariable();
            cast.insertNext(call(TO_FLOAT, unrounded, cast.getReceiver()));
            cast.setReceiver(unrounded);
        } else if (isFloating(cast.getSourceType()) && !isFloating(cast.getTargetType())) {
            Class<?> from = cast.getSourceType() == NumericOperandType.DOUBLE ? double.class : float.class;
            MethodReference conversion = cast.getTargetType() == NumericOperandType.INT
                    ? new MethodReference(StrictOperations.class, "toInt", from, int.class)
                    : new MethodReference(StrictOperations.class, "toLong", from, long.class);
            cast.replace(call(conversion, cast.getValue(), cast.getReceiver()));
        }
    }

    private static boolean isFloating(NumericOperandType type) {
        return type == NumericOperandType.DOUBLE || type == NumericOperandType.FLOAT;
    }

    private static InvokeInstruction call(MethodReference method, Variable argument, Variable result) {
        InvokeInstruction call = new InvokeInstruction();
        call.setType(InvocationType.SPECIAL);
        call.setMethod(method);
        call.setArguments(argument);
        call.setReceiver(result);
        return call;
    }
}
