// Whether what a student typed is the same as the key. Numbers are exact: a pair of BigInts.

const ORDINALS = ["first", "second", "third"];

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
  const mixed = /^(\d+) +(\d+)\/(0*[1-9]\d*)$/.exec(rest)?.slice(1).map(BigInt);
  if (mixed) return [unit * (mixed[0] * mixed[2] + mixed[1]), mixed[2]];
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
  const plain = text.replace(/(\d)([¼-¾⅐-⅞])/g, "$1 $2").normalize("NFKC").toLowerCase().trim()
    .replace(/[−–—]/g, "-").replace(/⁄/g, "/").replace(/<=|=<|⩽/g, "≤").replace(/>=|=>|⩾/g, "≥");
  const parts = plain.replace(/^=?\s*[([]([^]*?),?\s*[)\]]$/, "$1").split(/[,;]/).map(readPart);
  return parts.includes(null) ? null : parts;
}

function sameNumber([a, b], [c, d]) {
  return b === 0n || d === 0n ? a === c && b === d : a * d === c * b;
}

// A hint at what is wrong with an answer, or "" if nothing is. The sign of a bound may be left out.
function fault(typed, key, trueValue) {
  if (key === "?" && ["", "?"].includes(typed.trim())) return "";
  const given = readAnswer(typed), wanted = readAnswer(key);
  if (!given) return "write a number such as 3, -2.5, 7/2 or <=2, or a vector such as (1, 2)";
  if (given.length !== wanted.length) {
    if (wanted.length === 1) return "write one number, with a point for decimals";
    const isHalf = given.length === 1 && wanted.some((part) => !partFault(given[0], part));
    return `${isHalf ? "that is one part of it: " : ""}write ${wanted.length} numbers, with commas between them`;
  }
  const faults = given.map((part, i) => partFault(part, wanted[i])), first = faults.findIndex(Boolean);
  if (first < 0) return "";
  if (trueValue && given.every((part) => !part.sign) && !fault(typed, trueValue)) {
    return "that is its true value, but the search stops before it learns that";
  }
  const isHalfRight = faults.filter(Boolean).length === 1 && faults.length > 1;
  return isHalfRight ? `only the ${ORDINALS[first] ?? `${first + 1}th`} part is wrong: ${faults[first]}` : faults[first];
}

// Whether a decimal is a fraction's, cut short or rounded at its last digit.
function isRounded([a, b], [c, d]) {
  const gap = a * d - c * b;
  return b > 1n && /^10+$/.test(String(b)) && d > 0n && (gap < 0n ? -gap : gap) < d;
}

function partFault(given, wanted) {
  const again = "work it out again from what lies below it";
  if (given.numbers.length !== wanted.numbers.length) {
    return ["the search learns nothing of it, so write ?", again, "the search learns a range, so write it like 1..5"][wanted.numbers.length];
  }
  if (!given.numbers.every((number, i) => sameNumber(number, wanted.numbers[i]))) {
    if (isRounded(given.numbers[0], wanted.numbers[0])) return "that is rounded, so write it as a fraction";
    return wanted.sign ? "the search stops early here, so it has only a bound" : again;
  }
  if (!given.sign || given.sign === (wanted.sign || "=")) return "";
  return wanted.sign ? "the number is right, but not its sign" : "the number is right, but it is exact, not a bound";
}
