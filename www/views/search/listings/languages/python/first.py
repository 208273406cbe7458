"""N-Queens by backtracking, stopping at the first solution."""

n = 8  # @size
board = [["."] * n for _ in range(n)]


# @begin shown
def is_safe(row, col):  # @test
    for r in range(row - 1, -1, -1):  # up @column-loop
        if board[r][col] == "Q":  # @column
            return False  # @column
    r, c = row - 1, col - 1  # up-left @diagonal-loop
    while r >= 0 and c >= 0:  # @diagonal-loop
        if board[r][c] == "Q":  # @diagonal
            return False  # @diagonal
        r, c = r - 1, c - 1  # @diagonal-loop
    r, c = row - 1, col + 1  # up-right @anti-diagonal-loop
    while r >= 0 and c < n:  # @anti-diagonal-loop
        if board[r][c] == "Q":  # @anti-diagonal
            return False  # @anti-diagonal
        r, c = r - 1, c + 1  # @anti-diagonal-loop
    return True  # @safe


def solve(row):  # @start
    if row == n:  # @base
        return True  # @solution @base-return
    for col in range(n):  # @loop
        if is_safe(row, col):  # @test @reject
            board[row][col] = "Q"  # choose @place
            if solve(row + 1):     # explore @call
                return True  # @true
            board[row][col] = "."  # unchoose @remove
    return False  # @false @return
# @end shown


if solve(0):
    for squares in board:
        print("".join(squares))
else:
    print("No solution")
