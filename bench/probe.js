/** Runs inside the page, and watches it for late frames, long tasks and needless renders. */

{
  const app = document.getElementById("app");
  const needle = () => document.querySelector(".dial .pointer").style.transform;
  let known = new Set();
  let found = {};

  /** Preact makes new nodes for whatever it renders, and keeps its tree under `__k` and each element under `__e`. */
  function elementNodes(node = app.__k, nodes = []) {
    if (typeof node?.type === "string") nodes.push(node);
    for (const child of node?.__k ?? []) if (child) elementNodes(child, nodes);
    return nodes;
  }

  const noteTasks = (tasks) => found.long_tasks?.push(...tasks.map((task) => task.duration));
  const tasks = new PerformanceObserver((list) => noteTasks(list.getEntries()));
  tasks.observe({ type: "longtask" });

  function noteMove() {
    const before = needle();
    requestAnimationFrame(() => {
      found.moves++;
      if (needle() !== before) found.drawn++;
    });
  }
  addEventListener("pointermove", noteMove, { capture: true });

  window.probe = {
    begin() {
      known = new Set(elementNodes());
      tasks.takeRecords();
      found = { moves: 0, drawn: 0, long_tasks: [] };
    },
    async end() {
      await new Promise(requestAnimationFrame);
      noteTasks(tasks.takeRecords());
      const rendered = elementNodes().filter((node) => !known.has(node) && !node.__e.closest(".dial"));
      return { ...found, rendered: rendered.length };
    },
  };
}
