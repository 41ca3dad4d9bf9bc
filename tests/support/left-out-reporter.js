import { basename, dirname } from "node:path";

/** Says which suites were left out and why, and ends with one plain count. */
export default class {
  onBegin(_config, suite) {
    this.suite = suite;
  }

  onEnd() {
    const tests = this.suite?.allTests() ?? [];
    const having = (outcome) => tests.filter((test) => test.outcome() === outcome);
    const reasons = having("skipped").map((test) => {
      const reason = test.annotations.find(({ type }) => type === "skip")?.description ?? "an earlier test failed";
      return `Left out of the ${basename(dirname(test.location.file))} suite: ${reason}.`;
    });
    for (const reason of new Set(reasons)) console.log(reason);
    console.log(
      `${having("expected").length} passed, ${having("unexpected").length} failed, ${reasons.length} skipped`,
    );
  }
}
