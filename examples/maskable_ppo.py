"""Train sb3-contrib's MaskablePPO to play a deal of Morff with and against random players.

pip install ".[gymnasium]" sb3-contrib
python examples/maskable_ppo.py --steps 100000
"""

import argparse

import gymnasium
import torch
from sb3_contrib import MaskablePPO
from sb3_contrib.common.maskable.evaluation import evaluate_policy
from stable_baselines3.common.env_util import make_vec_env

import overhand.adapters.gymnasium  # noqa: F401 (registers the environments)

parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
parser.add_argument("--steps", type=int, default=100_000, help="decisions to learn from")
parser.add_argument("--games", type=int, default=2000, help="games in each evaluation")
arguments = parser.parse_args()
torch.set_num_threads(1)  # more only slow so small a network down


def make_env():
    # MaskablePPO finds the environment's `action_masks`, so an illegal action would be a bug.
    return gymnasium.make("overhand/morff-v0", opponent="random", on_illegal="raise", deals=1)


def mean_return(model):
    envs = make_vec_env(make_env, n_envs=16, seed=1000)
    return evaluate_policy(model, envs, n_eval_episodes=arguments.games)[0]


envs = make_vec_env(make_env, n_envs=16)
model = MaskablePPO("MlpPolicy", envs, n_steps=128, batch_size=256, n_epochs=4, gamma=1, seed=0, device="cpu")
print(f"Mean return before training: {mean_return(model):+.3f}")
model.learn(arguments.steps)
print(f"Mean return after {model.num_timesteps:,} steps: {mean_return(model):+.3f}")
