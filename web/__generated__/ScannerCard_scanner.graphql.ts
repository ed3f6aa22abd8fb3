/**
 * @generated SignedSource<<82ab83a84d03b536b74fead5bcb4c3c5>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type ScannerStatus = "INSTALLED" | "NOT_INSTALLED" | "UNKNOWN";
import type { FragmentRefs } from "relay-runtime";
export type ScannerCard_scanner$data = {
  readonly description: string;
  readonly howToInstall: string;
  readonly name: string;
  readonly problem: string | null | undefined;
  readonly status: ScannerStatus;
  readonly " $fragmentType": "ScannerCard_scanner";
};
export type ScannerCard_scanner$key = {
  readonly " $data"?: ScannerCard_scanner$data;
  readonly " $fragmentSpreads": FragmentRefs<"ScannerCard_scanner">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "ScannerCard_scanner",
  "selections": [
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
      "name": "description",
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
      "name": "problem",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "howToInstall",
      "storageKey": null
    }
  ],
  "type": "Scanner",
  "abstractKey": null
};

(node as any).hash = "d43ded1fb692321c726e264268603016";

export default node;
