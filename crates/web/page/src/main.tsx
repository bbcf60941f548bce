// The start of the page.

import "./store/migration";

const page = document.getElementById("page") as HTMLElement;

// Each store reads its values when it is imported, which must be after the migration. A static import would
// not ensure that, since the bundler puts what two screens share into a file that runs first.
import("./start")
  .then(({ start }) => start(page))
  .catch((error) => {
    page.querySelector(".loading")?.append(document.createElement("br"), String(error));
  });
