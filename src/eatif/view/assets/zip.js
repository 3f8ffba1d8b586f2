// A ZIP archive whose files are stored as they are.

const ZIP_VERSION = 20;
const UTF8_NAMES = 0x800;
const FIRST_DOS_DAY = 0x21;

const CRC_TABLE = Uint32Array.from({ length: 256 }, (_, value) => {
  for (let bit = 0; bit < 8; bit++) value = value & 1 ? 0xedb88320 ^ (value >>> 1) : value >>> 1;
  return value;
});

function crc32(bytes) {
  let crc = -1;
  for (let at = 0; at < bytes.length; at++) crc = CRC_TABLE[(crc ^ bytes[at]) & 0xff] ^ (crc >>> 8);
  return ~crc;
}

const u16 = (...values) => values.flatMap((value) => [value & 0xff, (value >>> 8) & 0xff]);
const u32 = (...values) => values.flatMap((value) => u16(value, value >>> 16));

/** `files` are pairs of a name and bytes. */
export function zip(files) {
  const body = [];
  const directory = [];
  let offset = 0;
  for (const [path, bytes] of files) {
    const name = new TextEncoder().encode(path);
    const sizes = u32(crc32(bytes), bytes.length, bytes.length);
    const shared = [...u16(ZIP_VERSION, UTF8_NAMES, 0, 0, FIRST_DOS_DAY), ...sizes, ...u16(name.length, 0)];
    const header = Uint8Array.from([...u32(0x04034b50), ...shared, ...name]);
    const listing = [...u32(0x02014b50), ...u16(ZIP_VERSION), ...shared, ...u16(0, 0, 0), ...u32(0, offset), ...name];
    body.push(header, bytes);
    directory.push(Uint8Array.from(listing));
    offset += header.length + bytes.length;
  }
  const size = directory.reduce((sum, listing) => sum + listing.length, 0);
  const end = [...u32(0x06054b50), ...u16(0, 0, files.length, files.length), ...u32(size, offset), ...u16(0)];
  return new Blob([...body, ...directory, Uint8Array.from(end)], { type: "application/zip" });
}
