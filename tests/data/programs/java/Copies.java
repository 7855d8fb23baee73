import java.util.ArrayList;
import java.util.List;

public class Copies {
  static final int N = 5;
  static List<List<Integer>> found = new ArrayList<>();

  static void extend(List<Integer> queens) {
    if (queens.size() == N) found.add(queens);
    for (int col = 0; col < N; col++) {
      boolean isFree = !queens.contains(col);
      for (int row = 0; row < queens.size(); row++) isFree &= Math.abs(queens.get(row) - col) != queens.size() - row;
      if (!isFree) continue;
      List<Integer> longer = new ArrayList<>(queens);
      longer.add(col);
      extend(longer);
    }
  }

  public static void main(String[] args) {
    extend(new ArrayList<>());
    System.out.println(found);
  }
}
