package lab.queens;

import java.util.Scanner;

public class Textbook {
  static int size, total, x[] = new int[20];

  static boolean fits(int k) {
    for (int j = 1; j < k; j++) if (x[j] == x[k] || Math.abs(x[j] - x[k]) == k - j) return false;
    return true;
  }

  static void backtrack(int k) { if (k > size) total++;
    else for (int i = 1; i <= size; i++) {
      x[k] = i;
      if (fits(k)) backtrack(k + 1);
    }
  }

  public static void main(String[] args) {
    size = new Scanner(System.in).nextInt();
    backtrack(1);
    System.out.println(total);
  }
}
