package shisen;

import java.io.EOFException;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/**
 * The bytes that a Java worker reads and writes. A check starts dozens of JVMs, and each would
 * spend longer compiling the library's readers and encoders than the solution.
 */
final class ShisenChannel {
  private ShisenChannel() {}

  /** Numbers and plain boards. */
  static final class Requests {
    private final FileInputStream input = new FileInputStream("/dev/fd/3");
    private byte[] bytes = new byte[1 << 16];
    private int start;
    private int end;

    Requests() throws IOException {}

    /** Whether so many more bytes come. It waits for them. */
    boolean has(int count) throws IOException {
      return end - start >= count || readUntil(count);
    }

    private boolean readUntil(int count) throws IOException {
      if (count > bytes.length) {
        bytes = Arrays.copyOf(bytes, count);
      }
      System.arraycopy(bytes, start, bytes, 0, end - start);
      end -= start;
      start = 0;
      while (end < count) {
        int received = input.read(bytes, end, bytes.length - end);
        if (received < 0) {
          return false;
        }
        end += received;
      }
      return true;
    }

    /** It takes the space or line end after it too. */
    int number() throws IOException {
      int number = 0;
      while (has(1) && bytes[start++] >= '0') {
        number = 10 * number + bytes[start - 1] - '0';
      }
      return number;
    }

    // This constructor only copies, which is right for ASCII.
    @SuppressWarnings("deprecation")
    String[] board() throws IOException {
      String[] rows = new String[number()];
      int width = number();
      if (!has(rows.length * (width + 1))) {
        throw new EOFException();
      }
      for (int row = 0; row < rows.length; row++) {
        rows[row] = new String(bytes, 0, start, width);
        start += width + 1;
      }
      return rows;
    }
  }

  /** The replies that have not been sent yet. */
  static final class Replies {
    private static final int MAX_CHARACTERS = 4096;
    private static final int LONGEST_HEAD = 48;

    private final FileOutputStream pipe = new FileOutputStream("/dev/fd/4", true);
    private byte[] bytes = new byte[1 << 16];
    private int size;

    Replies() throws IOException {}

    void add(char kind, long nanoseconds, String text) {
      add(kind, nanoseconds, text.substring(0, Math.min(text.length(), MAX_CHARACTERS))
          .getBytes(StandardCharsets.UTF_8));
    }

    /** It allocates nothing, unless replies are held. */
    void add(char kind, long nanoseconds, byte[] body) {
      if (size + LONGEST_HEAD + body.length > bytes.length) {
        bytes = Arrays.copyOf(bytes, 2 * bytes.length);
      }
      bytes[size++] = (byte) kind;
      addNumber(nanoseconds);
      addNumber(body.length);
      bytes[size++] = '\n';
      System.arraycopy(body, 0, bytes, size, body.length);
      size += body.length;
    }

    /** With a space before it. */
    private void addNumber(long number) {
      bytes[size++] = ' ';
      for (long rest = number; rest >= 10; rest /= 10) {
        size++;
      }
      int at = size++;
      do {
        bytes[at--] = (byte) ('0' + number % 10);
        number /= 10;
      } while (number > 0);
    }

    void send() throws IOException {
      pipe.write(bytes, 0, size);
      size = 0;
    }
  }
}
