"""N-Queens by backtracking, with sets of the lines taken."""

n = 8  # @size
# @begin leetcode
found = []
queens = []  # the column of the queen in each row
# A diagonal keeps row - col, and an anti-diagonal row + col.
cols = set()
diags, antis = set(), set()


# @begin shown
def solve(row):  # @start
    if row == n:  # @base
        found.append(queens[:])  # @solution
        return  # @base-return
    for col in range(n):  # @loop
        diag, anti = row - col, row + col  # @test
        if (col in cols  # @column
                or diag in diags  # @diagonal
                or anti in antis):  # @anti-diagonal
            continue  # @reject
        queens.append(col)  # choose @place
        cols.add(col)  # @place
        diags.add(diag)  # @place
        antis.add(anti)  # @place
        solve(row + 1)      # explore @call
        queens.pop()        # unchoose @remove
        cols.discard(col)  # @remove
        diags.discard(diag)  # @remove
        antis.discard(anti)  # @remove
# @end shown


solve(0)
# @end leetcode
for solution in found:
    print(solution)
print("Solutions:", len(found))
