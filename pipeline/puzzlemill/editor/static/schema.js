// Reading the config's schema and values: what a key holds, and whether it applies.

/** The schema, what each control takes as a file, and each language's defaults. They are fetched once. */
export const known = {};

export const keysOf = (key) => (key["x-group"] ? known.schema.$defs[key["x-group"]] : key).properties;

export const valueAt = (values, place) => place.reduce((value, step) => value?.[step], values) ?? undefined;

export const isSame = (one, other) => String(one).toLowerCase() === String(other).toLowerCase();

export const startsWith = (place, start) => start.every((step, at) => place[at] === step);

export const isPresent = (value) => value !== undefined && value !== "" && value.length !== 0;

/** True or false, however YAML spelt it; any other value as it is. */
export function asSwitch(value) {
  if (/^(true|yes|on|1)$/i.test(value)) return true;
  return /^(false|no|off|0)$/i.test(value) ? false : value;
}

/** The schema of the key at a place, or undefined if there is no such key. */
export function keyAt(place) {
  const steps = place.filter((step) => typeof step === "string");
  return steps.reduce((key, step) => key && keysOf(key)?.[step], known.schema);
}

/** The schema of the key that a message names: by its whole path, or by a name that only one group has. */
export function keyCalled(name) {
  const homes = Object.values(known.schema.$defs).filter((group) => Object.hasOwn(group.properties, name));
  return keyAt(name.split(".")) ?? (homes.length === 1 ? homes[0].properties[name] : undefined);
}

/** A key's default, in the project's language. */
export function defaultAt(values, place) {
  return known.defaults[String(values.language).toLowerCase()]?.[place.join(".")] ?? keyAt(place).default ?? undefined;
}

/** A key's value, or else its default, which another key's choice may have set. */
export function valueOrDefault(values, place) {
  const written = valueAt(values, place);
  if (written !== undefined) return written;
  const group = place.slice(0, -1);
  for (const [name, key] of Object.entries(keysOf(keyAt(group)))) {
    const choice = key["x-choices"]?.find(
      (one) => one.defaults && isSame(one.value, valueAt(values, [...group, name])),
    );
    if (choice && place.at(-1) in choice.defaults) return choice.defaults[place.at(-1)];
  }
  return defaultAt(values, place);
}

/** The kinds in use where a key stands: its own section's, or for any other key those of all the sections. */
function kindsAround(values, place) {
  const sections = Array.isArray(values.puzzles) && values.puzzles.length ? values.puzzles : [{}];
  const places = place[0] === "puzzles" ? [place[1]] : sections.map((_, at) => at);
  return places.map((at) => valueOrDefault(values, ["puzzles", at, "kind"]));
}

function holds(condition, values, group) {
  return Object.entries(condition).every(([name, wanted]) => {
    const place = name.startsWith("/") ? name.slice(1).split(".") : [...group, name];
    if (typeof wanted === "string") return isPresent(valueAt(values, place)) === (wanted === "present");
    return [valueOrDefault(values, place)].flat().some((one) => wanted.some((other) => isSame(asSwitch(one), other)));
  });
}

/** Whether a key at this place, or one of its choices, has any use. */
export function applies(keyOrChoice, values, place) {
  const [kinds, when] = [keyOrChoice["x-kinds"], keyOrChoice["x-when"]];
  if (kinds && !kindsAround(values, place).some((kind) => kinds.some((other) => isSame(kind, other)))) return false;
  return !when || when.some((condition) => holds(condition, values, place.slice(0, -1)));
}

function* writtenKeys(values, place = []) {
  const value = valueAt(values, place);
  const key = keyAt(place);
  if (!key || !value || typeof value !== "object" || !keysOf(key)) return;
  for (const step of Array.isArray(value) ? value.keys() : Object.keys(value)) {
    if (typeof step === "string" && keyAt([...place, step])) yield [...place, step];
    yield* writtenKeys(values, [...place, step]);
  }
}

export function withValue(values, place, value) {
  const copy = structuredClone(values);
  const group = place.slice(0, -1).reduce((outer, step) => (outer[step] = Object(outer[step] ?? {})), copy);
  if (value === null) delete group[place.at(-1)];
  else group[place.at(-1)] = value;
  return copy;
}

/** The written keys that a change may leave without a use. The server takes out those that are then wrong. */
export function spareKeys(values, changed, value) {
  const after = withValue(values, changed, value);
  return [...writtenKeys(after)].filter((place) => {
    const key = keyAt(place);
    if (startsWith(changed, place)) return false;
    const choice = key["x-choices"]?.find((one) => isSame(one.value, valueAt(after, place)));
    const dependsOnIt = (one) => one && applies(one, values, place) && !applies(one, after, place);
    const isInChangedGroup = startsWith(place, changed.slice(0, -1)) && key["x-when"];
    return dependsOnIt(key) || dependsOnIt(choice) || (isInChangedGroup && value === null);
  });
}
