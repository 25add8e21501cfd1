// The facts of the C headers.
import { type Constant, readHeaders } from "../../web/package/generator/headers.js";

/** Limits, counts and versions may grow, so only their names are promised. */
const GROWS = /^WD_MAX_|_(COUNT|VERSION)$/;

const constant = ({ name, value }: Constant) => (GROWS.test(name) ? name : `${name} = ${value}`);

export function listHeaders(folder: string): string[] {
  const { structs, enums, aliases, functions, constants } = readHeaders(folder);
  return [
    ...functions.map(
      ({ name, parameters, returns }) =>
        `${name}(${parameters.map(({ type }) => type).join(", ")}): ${returns}`,
    ),
    // With its place, which an initialiser without names relies on.
    ...[...structs.values()].flatMap(({ name, members }) =>
      members.map((member, place) => `${name}.${member.name}: ${member.type}, field ${place + 1}`),
    ),
    ...[...enums.values()].flatMap(({ name, members }) =>
      members.map((member) => `${name}: ${constant(member)}`),
    ),
    ...[...aliases].map(([name, type]) => `${name} is ${type}`),
    ...constants.map(constant),
  ];
}

/** In WebAssembly, where they are the same on every host. */
export function listSizes(folder: string): string[] {
  return [...readHeaders(folder).structs.values()].map(({ name, size }) => `${name}: ${size}`);
}
