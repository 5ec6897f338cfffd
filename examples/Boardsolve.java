// boardsolve from Java 22 or later, on a 64-bit system. With the library on the loader's path:
//     java --enable-native-access=ALL-UNNAMED Boardsolve.java
import static java.lang.foreign.ValueLayout.*;

import java.lang.foreign.*;
import java.lang.invoke.MethodHandle;

public class Boardsolve {
    private static final SymbolLookup LIBRARY =
        SymbolLookup.libraryLookup(System.mapLibraryName("boardsolve"), Arena.global());
    private static final MethodHandle FILL_HOLES = Linker.nativeLinker().downcallHandle(
        LIBRARY.find("boardsolve_fill_holes").orElseThrow(),
        FunctionDescriptor.of(JAVA_INT, ADDRESS, JAVA_LONG, JAVA_LONG, JAVA_LONG,
                              JAVA_INT, JAVA_INT, JAVA_INT, JAVA_LONG, ADDRESS));
    private static final MethodHandle STATUS_MESSAGE = Linker.nativeLinker().downcallHandle(
        LIBRARY.find("boardsolve_status_message").orElseThrow(),
        FunctionDescriptor.of(ADDRESS, JAVA_INT));
    public static final long NO_LIMIT = -1;

    /** Fills the holes of a row-major image in place, and returns the number of cells changed. */
    public static long fillHoles(byte[] cells, int rows, int cols, byte background, byte fillValue,
                                 int connectivity, long maxHoleSize) {
        if (rows < 0 || cols < 0 || (long) rows * cols != cells.length)
            throw new IllegalArgumentException("cells must hold rows * cols bytes");
        String message;
        // The cells are copied to native memory, so the garbage collector never waits for the call.
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment copy = arena.allocateFrom(JAVA_BYTE, cells);
            MemorySegment filledCount = arena.allocate(JAVA_LONG);
            // Java's byte is signed, and C expects a uint8_t widened with zeros.
            int status = (int) FILL_HOLES.invokeExact(
                copy, (long) rows, (long) cols, (long) cols,
                background & 0xff, fillValue & 0xff, connectivity, maxHoleSize, filledCount);
            if (status == 0) {
                MemorySegment.ofArray(cells).copyFrom(copy);
                return filledCount.get(JAVA_LONG, 0);
            }
            message = ((MemorySegment) STATUS_MESSAGE.invokeExact(status))
                .reinterpret(Long.MAX_VALUE).getString(0);
        } catch (Throwable error) {
            throw new IllegalStateException(error);
        }
        throw new IllegalArgumentException(message);
    }

    /** LeetCode 130. A Java char has 16 bits, so the board is copied. */
    public static void solve(char[][] board) {
        int rows = board.length, cols = rows == 0 ? 0 : board[0].length;
        byte[] mask = new byte[Math.multiplyExact(rows, cols)];
        for (int y = 0; y < rows; y++) {
            if (board[y].length != cols) throw new IllegalArgumentException("rows differ in length");
            for (int x = 0; x < cols; x++) mask[y * cols + x] = (byte) (board[y][x] == 'O' ? 0 : 1);
        }
        fillHoles(mask, rows, cols, (byte) 0, (byte) 2, 4, NO_LIMIT);
        for (int y = 0; y < rows; y++)
            for (int x = 0; x < cols; x++)
                if (mask[y * cols + x] == 2) board[y][x] = 'X';
    }

    public static void main(String[] arguments) {
        char[][] board = {{'X', 'X', 'X'}, {'X', 'O', 'X'}, {'X', 'X', 'O'}};
        solve(board);
        for (char[] row : board) System.out.println(row);

        byte on = (byte) 255;
        byte[] image = {on, on, on, on, 0, on, on, on, on};
        System.out.println("filled " + fillHoles(image, 3, 3, (byte) 0, on, 8, NO_LIMIT));
    }
}
