/**
 * @generated SignedSource<<8bebae26c99cbb2a227ccdf20b2c8c49>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type TakedownStatus = "FINISHED" | "OPEN" | "STARTED";
import type { FragmentRefs } from "relay-runtime";
export type WhoisPanel_takedown$data = {
  readonly host: string;
  readonly id: string;
  readonly status: TakedownStatus;
  readonly whois: string | null | undefined;
  readonly " $fragmentType": "WhoisPanel_takedown";
};
export type WhoisPanel_takedown$key = {
  readonly " $data"?: WhoisPanel_takedown$data;
  readonly " $fragmentSpreads": FragmentRefs<"WhoisPanel_takedown">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "WhoisPanel_takedown",
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "id",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "host",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "status",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "whois",
      "storageKey": null
    }
  ],
  "type": "Takedown",
  "abstractKey": null
};

(node as any).hash = "96daca68a852f2925579c35c38001535";

export default node;
