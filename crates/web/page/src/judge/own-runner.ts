// Runs a visitor's own program, in a worker that is ended at the time limit and replaced.

import type { Listener } from "../engine";
import { Helper } from "./helper";
import { nameOf } from "./languages";
import {
  type Ending,
  type Execution,
  type News,
  NO_FILES,
  type Order,
  type Runner,
} from "./protocol";

/** The script of the worker for each language. */
export const SCRIPTS: Record<string, () => Promise<{ default: string }>> = {
  javascript: () => import("worker:javascript/run"),
  python: () => import("worker:python/run"),
};

export const compiledScript = () => import("worker:c/run");

export class OwnRunner implements Runner {
  private readonly helper: Helper;

  constructor(language: string, listener: Listener) {
    this.helper = new Helper(nameOf(language), SCRIPTS[language] ?? compiledScript, listener);
  }

  async run(order: Omit<Order, "site">, grace: number): Promise<Execution> {
    let [output, since] = ["", 0];
    const ending = await this.helper.ask<News, Ending>(order, (news, { resolve, limit }) => {
      const cut = (ending: Ending["ending"]) =>
        resolve({ ending, errors: "", ...NO_FILES, isSpent: true });
      if ("ended" in news) resolve(news.ended);
      if ("output" in news) output += news.output;
      if (output.length > order.outputBytes) cut("flooded");
      if ("isStarted" in news) {
        [output, since] = ["", performance.now()];
        limit(order.seconds + grace, () => cut("timedOut"));
      }
    });
    const seconds = (performance.now() - since) / 1000;
    if (ending.isSpent) this.helper.replace();
    return { ...ending, output, seconds };
  }

  close(): void {
    this.helper.release();
  }
}
