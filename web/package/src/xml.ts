// Lends the browser's XML parser to the readers. wasm/xml_host.c tells what the items mean.
import { bytes, textAt, wasm } from "./module.js";

const NO_PARSER =
  "?this is XML, and there is no DOMParser here to read it; " +
  "of an SVG file, give the path data (the d attribute) alone";

function addItems(element: Element, items: string[]): string[] {
  for (const { name, value } of Array.from(element.attributes)) items.push(`@${name}`, `@${value}`);
  items.push(`<${element.tagName}`);
  for (let child = element.firstChild; child; child = child.nextSibling) {
    if (child.nodeType === child.ELEMENT_NODE) addItems(child as Element, items);
    else if (child.nodeType === child.TEXT_NODE || child.nodeType === child.CDATA_SECTION_NODE) {
      items.push(`"${child.nodeValue}`);
    }
  }
  items.push(">");
  return items;
}

function itemsOf(text: string): string[] {
  if (typeof DOMParser === "undefined") return [NO_PARSER];
  // An exception must not pass through the reader, which could not then free its memory.
  try {
    const parsed = new DOMParser().parseFromString(text.trimStart(), "application/xml");
    const fault = parsed.querySelector("parsererror");
    if (!fault) return addItems(parsed.documentElement, []);
    return [`!bad XML: ${(fault.querySelector("div") ?? fault).textContent?.trim()}`];
  } catch (error) {
    return [`!cannot parse the XML: ${error}`];
  }
}

export const xml = {
  parse(text: number): number {
    const items = new TextEncoder().encode(itemsOf(textAt(text)).join("\0"));
    const address = wasm.calloc(items.length + 2, 1);
    if (address !== 0) bytes().set(items, address);
    return address;
  },
};
