//! N-Queens by backtracking, with a word for each kind of line.
//! Bit c stands for column c of the row being filled.

const N: u32 = 8;
const ALL: u32 = u32::MAX >> (32 - N);

/// The attacked squares of a row: by column, diagonal and anti-diagonal.
type Attacks = [u32; 3];

/// One row down, each diagonal has moved one square sideways.
fn below([c, d, a]: Attacks, bit: u32) -> Attacks {
    [c | bit, (d | bit) << 1, (a | bit) >> 1]
}

fn print(queens: &[u32]) {
    let columns: Vec<_> = queens.iter().map(u32::to_string).collect();
    println!("{}", columns.join(" "));
}

#[rustfmt::skip]
fn solve(q: &mut Vec<u32>, at: Attacks) { // @start
  let [cols, diags, antis] = at;
  if cols == ALL { return print(q); } // @solution
  let mut free = ALL & !(cols|diags|antis); // @reject
  while free != 0 {
    let col = free.trailing_zeros();
    free &= free - 1;
    q.push(col); // @place
    solve(q, below(at, 1 << col));
    q.pop(); // @remove
  }
}

fn main() {
    solve(&mut Vec::new(), [0, 0, 0]);
}
