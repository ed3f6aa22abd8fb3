/**
 * @generated SignedSource<<1b379ec50ada4a14ecdf5f3041562d5c>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type Severity = "CRITICAL" | "HIGH" | "INFORMATIONAL" | "LOW" | "MEDIUM";
import type { FragmentRefs } from "relay-runtime";
export type VectorSummary_vector$data = {
  readonly closedAt: string | null | undefined;
  readonly openedAt: string;
  readonly rule: string | null | undefined;
  readonly severity: Severity;
  readonly subject: string | null | undefined;
  readonly " $fragmentType": "VectorSummary_vector";
};
export type VectorSummary_vector$key = {
  readonly " $data"?: VectorSummary_vector$data;
  readonly " $fragmentSpreads": FragmentRefs<"VectorSummary_vector">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "VectorSummary_vector",
  "selections": [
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
      "name": "subject",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "rule",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "openedAt",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "closedAt",
      "storageKey": null
    }
  ],
  "type": "AttackVector",
  "abstractKey": null
};

(node as any).hash = "e259d6fef105430932e263c2c650ca94";

export default node;
