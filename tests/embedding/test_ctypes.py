"""Python plays a duel through the shared library. Arguments: that library, and riposte/core.h."""

import subprocess
import sys
import unittest

from binding import Core, make

LIBRARY, HEADER = sys.argv[1:3]
rp = Core(LIBRARY, HEADER)  # fails if any function of the headers is not exported

FENCER = {
    "name": "fencer",
    "body": {"radius": 0.3},
    "figure": {"hurtboxes": [{"joint": rp.RP_NO_JOINT, "box": {
        "center": (0, 0.9, 0), "axes": ((1, 0, 0), (0, 1, 0), (0, 0, 1)), "half": (0.2, 0.9, 0.2)}}]},
    "stats": [{"name": "health", "max": 30}],
    "shapes": [{"name": "foil", "at": (0, 1.2, 0), "span": (0, 0, 1.2), "radius": 0.02}],
    "links": [{"on": "health.empty", "action": {"go": "die"}},
              {"on": "attack", "when": ["move.ready"], "action": {"go": "thrust"}}],
}
MOVES = [
    {"name": "ready", "drive": rp.RP_DRIVE_STICK, "speed": "3", "phases": [{"ticks": 9, "loop": True}]},
    {"name": "thrust", "phases": [{"ticks": 30}], "windows": [
        {"from": "10", "to": "14", "hit": {"shape": "foil", "damage": [{"name": "health", "value": "10"}]}}]},
    {"name": "die", "phases": [{"ticks": 600}], "windows": [{"tags": ["dead"]}]},
]


class Embedding(unittest.TestCase):
    def test_the_library_exports_the_public_functions_and_nothing_else(self):
        listing = subprocess.check_output(["nm", "-D", "--defined-only", "-P", LIBRARY], text=True)
        self.assertEqual({line.split()[0] for line in listing.splitlines()}, set(rp.functions))

    def test_a_fencer_walks_up_to_another_and_wins_in_three_thrusts(self):
        error, foe_view = rp.rp_error(), rp.rp_view()
        rules = rp.rp_rules_create(
            make(rp.rp_rules_def, {"buttons": ["attack"], "moves": MOVES, "characters": [FENCER]}),
            None, error)
        self.assertTrue(rules, error.message)
        world = rp.rp_world_create(make(rp.rp_world_def, {"rules": rules}), None, error)
        hero = rp.rp_actor_create(world, rp.rp_actor_def())
        foe = rp.rp_actor_create(world, make(rp.rp_actor_def, {"position": (0, 0, 3), "team": 1}))
        damage = []
        for tick in range(300):
            command = rp.rp_command_steer(rp.rp_vec(0, 0, 1 if tick < 45 else 0), 0)
            command.pressed = tick in (60, 120, 180)
            rp.rp_world_tick(world, make(rp.rp_input, {"commands": [{"actor": hero, "command": command}]}))
            events = rp.rp_world_events(world)
            damage += [e.damage for e in events.items[:events.count] if e.kind == rp.RP_EVENT_HIT]
        self.assertEqual(damage, [10, 10, 10])
        self.assertTrue(rp.rp_actor_view(world, foe, foe_view) and foe_view.dead)
        rp.rp_free(world)
        rp.rp_free(rules)


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
