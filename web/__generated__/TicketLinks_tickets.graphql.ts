/**
 * @generated SignedSource<<3f34336178e52cda36a8e69e9f26795f>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type TicketLinks_tickets$data = ReadonlyArray<{
  readonly closedAt: string | null | undefined;
  readonly key: string;
  readonly note: string | null | undefined;
  readonly url: string;
  readonly " $fragmentType": "TicketLinks_tickets";
}>;
export type TicketLinks_tickets$key = ReadonlyArray<{
  readonly " $data"?: TicketLinks_tickets$data;
  readonly " $fragmentSpreads": FragmentRefs<"TicketLinks_tickets">;
}>;

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": {
    "plural": true
  },
  "name": "TicketLinks_tickets",
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "key",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "url",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "closedAt",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "note",
      "storageKey": null
    }
  ],
  "type": "RiskTicket",
  "abstractKey": null
};

(node as any).hash = "e55c3048cf25c4f55346afbd2321d016";

export default node;
