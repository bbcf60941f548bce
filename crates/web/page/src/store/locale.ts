import type { Locale } from "../engine/types";
import { form } from "./values";

const known = navigator.languages.find((tag) => /^(en|ko)\b/i.test(tag));

export const language = form<{ locale: Locale }>(
  "language",
  { locale: known?.toLowerCase().startsWith("ko") ? "ko" : "en" },
  ({ locale }) => ["en", "ko"].includes(locale),
);
