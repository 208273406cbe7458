"""N-Queens by backtracking, comparing with each earlier queen."""

n = 8  # @size
# @begin leetcode
found = []
queens = []  # the column of the queen in each row


# @begin shown
def is_safe(row, col):  # @test
    for r, c in enumerate(queens):  # @test
        if (c == col  # @column
                or abs(c - col) == row - r):  # @diagonal @anti-diagonal
            return False  # @reject
    return True  # @safe


def solve(row):  # @start
    if row == n:  # @base
        found.append(queens[:])  # @solution
        return  # @base-return
    for col in range(n):  # @loop
        if is_safe(row, col):  # @test @reject
            queens.append(col)  # choose @place
            solve(row + 1)      # explore @call
            queens.pop()        # unchoose @remove
# @end shown


solve(0)
# @end leetcode
for solution in found:
    print(solution)
print("Solutions:", len(found))
