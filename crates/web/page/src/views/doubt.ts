import type { Outcome } from "../judge/program";
import { say } from "../words";

/** Why a run may have gone otherwise under the command. */
export function doubtOf({ lacks, faults, seconds }: Outcome): string {
  if (lacks?.kind === "stack") {
    return say(
      "The program's calls nest more deeply than this browser allows. Unless its recursion never ends, that is a limit of the page.",
    );
  }
  if (lacks) return say("The page lacks `{name}`, which the program uses.", { name: lacks.name });
  if (faults) {
    return say(
      "The program does something undefined, such as indexing outside an array, so its result depends on the compiler. Mend that first.",
    );
  }
  return say(
    "Every answer was right, but one test took {seconds} s here, which is over the limit. The page is slower than the command, so that may not count.",
    { seconds: seconds.toFixed(1) },
  );
}
