/**
 * @generated SignedSource<<7b677c6d388d0face64181297e9bc2ab>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type Severity = "CRITICAL" | "HIGH" | "INFORMATIONAL" | "LOW" | "MEDIUM";
import type { FragmentRefs } from "relay-runtime";
export type LiveRisks_search$data = {
  readonly risks: ReadonlyArray<{
    readonly asset: string;
    readonly description: string;
    readonly evidence: string;
    readonly key: string;
    readonly name: string;
    readonly severity: Severity;
    readonly solution: string;
  }>;
  readonly " $fragmentType": "LiveRisks_search";
};
export type LiveRisks_search$key = {
  readonly " $data"?: LiveRisks_search$data;
  readonly " $fragmentSpreads": FragmentRefs<"LiveRisks_search">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "LiveRisks_search",
  "selections": [
    {
      "alias": null,
      "args": null,
      "concreteType": "LiveRisk",
      "kind": "LinkedField",
      "name": "risks",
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
          "name": "severity",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "asset",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "evidence",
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
          "name": "solution",
          "storageKey": null
        }
      ],
      "storageKey": null
    }
  ],
  "type": "LiveSearch",
  "abstractKey": null
};

(node as any).hash = "5e673e2c9964211e66ae8779d61453ae";

export default node;
