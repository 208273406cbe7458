"""N-Queens by backtracking, with a bit for each column."""

n = 8  # @size
# @begin leetcode
found = []
queens = []  # the column of the queen in each row
# Bit c of a mask stands for column c of the row being filled.
full = (1 << n) - 1  # n ones


# @begin shown
def solve(row, cols, diags, antis):  # @start
    if row == n:  # @base
        found.append(queens[:])  # @solution
        return  # @base-return
    free = full & ~(cols | diags | antis)  # @column @diagonal @anti-diagonal
    while free:  # @loop
        bit = free & -free  # lowest 1 @pick
        free ^= bit  # @pick
        col = bit.bit_length() - 1  # @pick
        queens.append(col)  # choose @place
        solve(row + 1,      # explore @call
                cols | bit,  # @call
                (diags | bit) << 1,  # @call
                (antis | bit) >> 1)  # @call
        queens.pop()        # unchoose @remove
# @end shown


solve(0, 0, 0, 0)
# @end leetcode
for solution in found:
    print(solution)
print("Solutions:", len(found))
