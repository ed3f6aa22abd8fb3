/**
 * @generated SignedSource<<dff6bdeffe8da4d1e3ba9582ee95ec6f>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type Severity = "CRITICAL" | "HIGH" | "INFORMATIONAL" | "LOW" | "MEDIUM";
import type { FragmentRefs } from "relay-runtime";
export type CveTable_cves$data = ReadonlyArray<{
  readonly cve: string;
  readonly cvss: {
    readonly score: number;
  } | null | undefined;
  readonly description: string | null | undefined;
  readonly epss: {
    readonly probability: number;
  } | null | undefined;
  readonly exploitation: {
    readonly addedAt: string;
    readonly isUsedByRansomware: boolean;
  } | null | undefined;
  readonly id: string;
  readonly isRejected: boolean;
  readonly publishedAt: string | null | undefined;
  readonly severity: Severity | null | undefined;
  readonly title: string | null | undefined;
  readonly " $fragmentType": "CveTable_cves";
}>;
export type CveTable_cves$key = ReadonlyArray<{
  readonly " $data"?: CveTable_cves$data;
  readonly " $fragmentSpreads": FragmentRefs<"CveTable_cves">;
}>;

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": {
    "plural": true
  },
  "name": "CveTable_cves",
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
      "name": "cve",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "title",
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
      "name": "isRejected",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "severity",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "publishedAt",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "CvssScore",
      "kind": "LinkedField",
      "name": "cvss",
      "plural": false,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "score",
          "storageKey": null
        }
      ],
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "EpssScore",
      "kind": "LinkedField",
      "name": "epss",
      "plural": false,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "probability",
          "storageKey": null
        }
      ],
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "Exploitation",
      "kind": "LinkedField",
      "name": "exploitation",
      "plural": false,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "addedAt",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "isUsedByRansomware",
          "storageKey": null
        }
      ],
      "storageKey": null
    }
  ],
  "type": "Cve",
  "abstractKey": null
};

(node as any).hash = "39c16157568c8899639b9afc1aeada2b";

export default node;
