"""Where the stack that has the go in exa-ρα can move, fuse, defuse and attack."""

from itertools import pairwise

from tests.models.exara_pieces import SPACES

DIRECTIONS = ((-1, 0), (1, 0), (0, -1), (0, 1))


def cost_of(table, way):
    """The movement that the steps through these spaces take."""
    stack = table.go.stack
    into_far = 1 if table.has(stack, "stride") else 2  # move.far-row, passive.stride
    return sum(into_far if end.far and not start.far else 1 for start, end in pairwise([stack.space, *way]))


def goes_diagonally(table, deed):  # passive.diagonal
    return any(what in (deed, "move and attack") for what in table.values(table.go.stack, "diagonal", "what"))


def ways_to_move(table):
    """The spaces that each `move` steps on, whether or not it can be paid for."""
    stack = table.go.stack
    if table.go.steps >= 120:  # trigger.move
        return []
    ways = [[space] for space in SPACES if space.touches(stack.space)]  # move.step
    if goes_diagonally(table, "move"):
        ways += [[space] for space in SPACES if space.touches_corner(stack.space)]
    if table.has(stack, "leap"):  # passive.leap
        for direction in DIRECTIONS:
            way = [stack.space.plus(*direction)]
            while table.at(way[-1]):
                way.append(way[-1].plus(*direction))
            ways.append(way)
    return [way for way in ways if table.is_empty(way[-1])]


def can_fuse(table, upper, lower):
    bonded = table.has(upper, "bond") or table.has(lower, "bond")  # passive.bond
    return (
        upper.space.touches(lower.space)  # fuse.onto
        and (upper.level + lower.level >= 4 or bonded)  # fuse.levels
        and len(upper.members + lower.members) <= 3  # fuse.limit
        and not (upper.is_token or lower.is_token)  # token.limits
        and not any(table.forbids(stack, "fuse") for stack in (upper, lower))
    )


def steps_allowed(table):
    """Each `move`, `fuse` and `defuse`, with the spaces that it steps on."""
    stack = table.go.stack
    if not table.go_allows("move"):
        return []
    steps = [("move", way) for way in ways_to_move(table)]
    steps += [("fuse", [ally.space]) for ally in table.stacks_of(stack.owner) if can_fuse(table, stack, ally)]
    if stack.fused:
        steps += [("defuse", [space]) for space in table.empty_beside(stack.space)]  # fuse.defuse
    return [(verb, way) for verb, way in steps if cost_of(table, way) <= table.go.movement]


def foes_allowed(table):
    stack = table.go.stack
    if not table.go_allows_attack():
        return []
    reach = max(table.values(stack, "reach", "n"), default=1)  # attack.once, passive.reach
    corners = goes_diagonally(table, "attack")
    foes = [
        enemy
        for enemy in table.stacks_of(1 - stack.owner)
        if enemy.space.distance(stack.space) <= reach or (corners and enemy.space.touches_corner(stack.space))
        if not table.is_immune(enemy, stack, "attacked")
    ]
    return [foe for foe in foes if table.has(foe, "taunt")] or foes  # passive.taunt
