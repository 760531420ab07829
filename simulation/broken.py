"""How a broken rule is reported."""


class Broken(AssertionError):
    pass


def require(rule, holds, otherwise):
    if not holds:
        raise Broken(f"rule {rule}: {otherwise}")
