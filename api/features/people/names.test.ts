import { expect, it } from 'vitest';
import { nameFromAddress } from './names';

it.each([
  ['accounts.payable+shop@example.com', 'Accounts Payable'],
  ['it_support-2@example.com', 'IT Support'],
  ['sales2024@example.com', 'Sales'],
  ['b2b@example.com', 'B2b'],
  ['10442@example.com', '10442'],
  ['+tag@example.com', '+tag'],
])('names %s %s', (address, name) => expect(nameFromAddress(address)).toBe(name));
