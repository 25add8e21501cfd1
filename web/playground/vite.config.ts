import { defineConfig } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";

export default defineConfig({
  cacheDir: "../../build/playground-cache",
  // A page that is opened from disk can load no other file, so all goes inside it, the .wasm too.
  plugins: [viteSingleFile()],
  build: {
    target: "es2022",
    outDir: "../../build/playground",
    emptyOutDir: true,
    modulePreload: false,
    reportCompressedSize: false,
  },
});
