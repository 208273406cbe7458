"""N-Queens by backtracking, with a set for each kind of line."""

n = 8
queens = []  # the column of the queen in each row
cols = set()
diags = set()  # row - col
antis = set()  # row + col


def attacked(row, col):
    return (col in cols
            or row - col in diags
            or row + col in antis)


def place(row, col):
    queens.append(col)
    cols.add(col)
    diags.add(row - col)
    antis.add(row + col)


def remove(row, col):
    queens.pop()
    cols.remove(col)
    diags.remove(row - col)
    antis.remove(row + col)


def solve(row):  # @start
    if row == n:
        print(*queens)  # @solution
        return
    for col in range(n):
        if attacked(row, col):  # @reject
            continue
        place(row, col)  # @place
        solve(row + 1)
        remove(row, col)  # @remove


solve(0)
