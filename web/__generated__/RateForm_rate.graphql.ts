/**
 * @generated SignedSource<<a580020f5f9f2aa498e61b8b5c270bed>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type RateForm_rate$data = {
  readonly asOf: string | null | undefined;
  readonly isLive: boolean;
  readonly manualRate: string | null | undefined;
  readonly rate: string | null | undefined;
  readonly " $fragmentType": "RateForm_rate";
};
export type RateForm_rate$key = {
  readonly " $data"?: RateForm_rate$data;
  readonly " $fragmentSpreads": FragmentRefs<"RateForm_rate">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "RateForm_rate",
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "rate",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "isLive",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "asOf",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "manualRate",
      "storageKey": null
    }
  ],
  "type": "ExchangeRate",
  "abstractKey": null
};

(node as any).hash = "44597180cff6af5c4e50137c6e68abab";

export default node;
