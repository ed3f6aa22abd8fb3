import { expect, it } from 'vitest';
import { asRanges, portsFor } from './ports';

const WHOLE = { suspects: [], excludedPorts: [], isRetest: false };

it("never offers a printer's or a controller's port, even when SCAN_PORTS lists it", () => {
  const scanPorts = [22, 80, 81, 82, 102, 502, 515, 631, 9099, 9100, 9107, 9108, 47808];
  expect(asRanges(portsFor(WHOLE, { scanPorts }))).toBe('22,80-82,9099,9108');
  expect(portsFor(WHOLE, { scanPorts: undefined })).not.toContain(9100);
  expect(() => portsFor(WHOLE, { scanPorts: [9100] })).toThrow('no port that may be probed');
});
