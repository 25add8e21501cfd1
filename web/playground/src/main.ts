import "./style.css";
import { init } from "wishdir/io";
import { element, messageOf } from "./hud/dom.ts";
import { PAGES } from "./pages/index.ts";
import { Playground } from "./shell/shell.ts";

async function start(): Promise<void> {
  await init();
  const playground = new Playground(PAGES);
  // With ?paused, time passes only by playground.step().
  if (!new URLSearchParams(location.search).has("paused")) playground.run();
  Object.assign(window, { playground });
}

start().catch((error) => {
  const needs = "The playground could not start. It needs WebGL 2, and WebAssembly with SIMD.";
  document.body.replaceChildren(element("p", "notice", `${needs} ${messageOf(error)}`));
});
