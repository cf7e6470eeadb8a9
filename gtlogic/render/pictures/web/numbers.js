// Whether what a student typed is the same as the key. Numbers are exact: a pair of BigInts.

function readDecimal(text) {
  const match = /^(\d*)\.?(\d*)(?:e([+-]?\d{1,4}))?$/.exec(text);
  if (!match || !(match[1] + match[2])) return null;
  const digits = BigInt(match[1] + match[2]);
  const exponent = Number(match[3] ?? 0) - match[2].length;
  return exponent < 0 ? [digits, 10n ** BigInt(-exponent)] : [digits * 10n ** BigInt(exponent), 1n];
}

// Infinity is 1/0.
function readNumber(text) {
  const [, sign, rest] = /^([+-]?)\s*([^]*)$/.exec(text.trim());
  const unit = sign === "-" ? -1n : 1n;
  if (/^(∞|inf|infinity)$/.test(rest)) return [unit, 0n];
  const [top, bottom = [1n, 1n], ...more] = rest.split("/").map((part) => readDecimal(part.trim()));
  if (!top || !bottom || !bottom[0] || more.length) return null;
  return [unit * top[0] * bottom[1], top[1] * bottom[0]];
}

// What is known of one number: "3", "≤3", "≥3", "1..3" or "?". Null if the text is none of these.
function readPart(text) {
  const [, sign, rest] = /^([≤≥=]?)\s*([^]*)$/.exec(text.trim());
  if (rest === "?" && !sign) return { sign: "?", numbers: [] };
  const numbers = rest.split("..").map(readNumber);
  return numbers.includes(null) || numbers.length > (sign ? 1 : 2) ? null : { sign, numbers };
}

// One such part, or one for each field of a vector. Null if the text is neither.
function readAnswer(text) {
  const plain = text.normalize("NFKC").toLowerCase().trim()
    .replace(/[−–—]/g, "-").replace(/⁄/g, "/").replace(/<=|=<|⩽/g, "≤").replace(/>=|=>|⩾/g, "≥");
  const parts = plain.replace(/^=?\s*[([]([^]*?),?\s*[)\]]$/, "$1").split(/[,;]/).map(readPart);
  return parts.includes(null) ? null : parts;
}

function sameNumber([a, b], [c, d]) {
  return b === 0n || d === 0n ? a === c && b === d : a * d === c * b;
}

// What is wrong with an answer, or "" if nothing is. The sign of a bound may be left out.
function fault(typed, key) {
  if (key === "?") return ["", "?"].includes(typed.trim()) ? "" : "the search learns nothing of it, so write ?";
  if (!typed.trim()) return "no value yet";
  const given = readAnswer(typed), wanted = readAnswer(key);
  if (!given) return "write a number such as 3, -2.5, 7/2 or <=2, or a vector such as (1, 2)";
  if (given.length !== wanted.length) {
    return wanted.length > 1 ? `write ${wanted.length} numbers, with commas between them`
      : "write one number, with a point for decimals";
  }
  return given.map((part, i) => partFault(part, wanted[i])).find(Boolean) ?? "";
}

function partFault(given, wanted) {
  if (given.numbers.length !== wanted.numbers.length) {
    return ["the search learns nothing of one field, so write ? for it", "not that value",
      "the search learns a range, so write it like 1..5"][wanted.numbers.length];
  }
  if (!given.numbers.every((number, i) => sameNumber(number, wanted.numbers[i]))) return "not that value";
  if (!given.sign || given.sign === (wanted.sign || "=")) return "";
  return wanted.sign ? "the number is right, but not its sign" : "the number is right, but it is exact, not a bound";
}
