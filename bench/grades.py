"""Whether the balancer's offers hold their grades on fresh dice. No browser is needed."""

import asyncio

from standoff.engine.balancing import Search, enemies_in_words
from standoff.engine.fight import AnyFight
from standoff.engine.forecast import Results, forecast
from standoff.engine.grades import GRADES, Grade
from standoff.engine.ruleset import AnyRules
from standoff.rules.registry import RULE_SETS

FRESH_SEED, RUNS = 99, 2000


async def check(rules: AnyRules, grade: Grade) -> None:
    async def run(fight: AnyFight, runs: range) -> Results:
        return forecast(rules, fight, 1, runs)

    search = Search(rules, rules.sample(), grade, run)
    async for version in search.versions(rules.templates()):
        share = forecast(rules, version.fight, FRESH_SEED, range(RUNS)).went_badly / RUNS
        off = max(grade.least - share, share - grade.most, 0) * 100
        who = enemies_in_words(version.fight)
        print(f"| {rules.title} | {grade.name} | {who} | {share:.0%} | {off:.1f} | {search.runs} |")


if __name__ == "__main__":
    print("| Game | Grade | Enemies | Goes badly | Points outside | Runs spent so far |")
    print("|---|---|---|---|---|---|")
    for rules in RULE_SETS.values():
        for grade in GRADES.values():
            asyncio.run(check(rules, grade))
