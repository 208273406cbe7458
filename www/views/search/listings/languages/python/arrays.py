"""N-Queens by backtracking, with a flag for each line."""

n = 8  # @size
# @begin leetcode
found = []
queens = []  # the column of the queen in each row
# A diagonal keeps row - col, and an anti-diagonal row + col.
# Adding n - 1 keeps the index of a diagonal from being negative.
cols = [False] * n
diags = [False] * (2 * n - 1)
antis = [False] * (2 * n - 1)


# @begin shown
def solve(row):  # @start
    if row == n:  # @base
        found.append(queens[:])  # @solution
        return  # @base-return
    for col in range(n):  # @loop
        diag = row - col + n - 1  # @test
        anti = row + col  # @test
        if (cols[col]  # @column
                or diags[diag]  # @diagonal
                or antis[anti]):  # @anti-diagonal
            continue  # @reject
        queens.append(col)  # choose @place
        cols[col] = True  # @place
        diags[diag] = antis[anti] = True  # @place
        solve(row + 1)      # explore @call
        queens.pop()        # unchoose @remove
        cols[col] = False  # @remove
        diags[diag] = antis[anti] = False  # @remove
# @end shown


solve(0)
# @end leetcode
for solution in found:
    print(solution)
print("Solutions:", len(found))
