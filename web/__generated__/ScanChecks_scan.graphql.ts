/**
 * @generated SignedSource<<c69eaa8a7c95a6c3cf6a0e00e5a831f1>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type ScanChecks_scan$data = {
  readonly checks: ReadonlyArray<{
    readonly complete: number;
    readonly failed: number;
    readonly key: string;
    readonly name: string;
    readonly notes: ReadonlyArray<string>;
    readonly partial: number;
    readonly skipped: number;
    readonly waiting: number;
  }>;
  readonly " $fragmentType": "ScanChecks_scan";
};
export type ScanChecks_scan$key = {
  readonly " $data"?: ScanChecks_scan$data;
  readonly " $fragmentSpreads": FragmentRefs<"ScanChecks_scan">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "ScanChecks_scan",
  "selections": [
    {
      "alias": null,
      "args": null,
      "concreteType": "ScanCheck",
      "kind": "LinkedField",
      "name": "checks",
      "plural": true,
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
          "name": "name",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "waiting",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "complete",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "partial",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "failed",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "skipped",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "notes",
          "storageKey": null
        }
      ],
      "storageKey": null
    }
  ],
  "type": "Scan",
  "abstractKey": null
};

(node as any).hash = "0113dc04806260930efee1d22132a72c";

export default node;
