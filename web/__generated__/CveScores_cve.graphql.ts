/**
 * @generated SignedSource<<b4b30502bdcfd7f4fc95bc832d56ec3d>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type Severity = "CRITICAL" | "HIGH" | "INFORMATIONAL" | "LOW" | "MEDIUM";
import type { FragmentRefs } from "relay-runtime";
export type CveScores_cve$data = {
  readonly cvss: {
    readonly score: number;
    readonly version: string;
  } | null | undefined;
  readonly epss: {
    readonly percentile: number;
    readonly probability: number;
  } | null | undefined;
  readonly exploitation: {
    readonly addedAt: string;
    readonly isUsedByRansomware: boolean;
  } | null | undefined;
  readonly isDemo: boolean;
  readonly severity: Severity | null | undefined;
  readonly " $fragmentType": "CveScores_cve";
};
export type CveScores_cve$key = {
  readonly " $data"?: CveScores_cve$data;
  readonly " $fragmentSpreads": FragmentRefs<"CveScores_cve">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "CveScores_cve",
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "isDemo",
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
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "version",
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
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "percentile",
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

(node as any).hash = "6327d273ef9b6b6bb650087d7c83ba8b";

export default node;
