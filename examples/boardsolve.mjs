// boardsolve from Node.js 26, on a 64-bit system. With the library on the loader's path:
//     node boardsolve.mjs
import ffi from "node:ffi";

const { functions } = ffi.dlopen(
  `${process.platform === "win32" ? "" : "lib"}boardsolve.${ffi.suffix}`,
  {
    boardsolve_fill_holes: {
      arguments: [
        "pointer",
        "uint64",
        "uint64",
        "int64",
        "uint8",
        "uint8",
        "int32",
        "uint64",
        "pointer",
      ],
      return: "int32",
    },
    boardsolve_status_message: { arguments: ["int32"], return: "pointer" },
  },
);
const NO_LIMIT = 2n ** 64n - 1n;

/**
 * Fills the holes of a row-major image in place, and returns the number of cells changed.
 * @param {Uint8Array} cells
 * @param {number} rows
 * @param {number} cols
 * @returns {number}
 */
export function fillHoles(
  cells,
  rows,
  cols,
  { background = 0, fillValue = 255, connectivity = 4 } = {},
) {
  if (cells.BYTES_PER_ELEMENT !== 1 || rows * cols !== cells.length) {
    throw new RangeError("cells must hold rows * cols bytes");
  }
  const filledCount = new BigUint64Array(1);
  const status = functions.boardsolve_fill_holes(
    cells,
    BigInt(rows),
    BigInt(cols),
    BigInt(cols),
    background,
    fillValue,
    connectivity,
    NO_LIMIT,
    filledCount,
  );
  if (status !== 0) throw new Error(ffi.toString(functions.boardsolve_status_message(status)));
  return Number(filledCount[0]);
}

if (import.meta.main) {
  const board = Buffer.from("XXX" + "XOX" + "XXO");
  const filledCount = fillHoles(board, 3, 3, {
    background: "O".charCodeAt(0),
    fillValue: "X".charCodeAt(0),
  });
  console.log(`${board.toString().match(/.../g).join("\n")}\nfilled ${filledCount}`);
}
