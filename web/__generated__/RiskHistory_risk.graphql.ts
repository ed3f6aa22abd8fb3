/**
 * @generated SignedSource<<b31f98d7a252cef30a91d6d4a496f84c>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type RiskHistory_risk$data = {
  readonly history: {
    readonly nodes: ReadonlyArray<{
      readonly actorName: string | null | undefined;
      readonly createdAt: string;
      readonly description: string;
    }>;
  } | null | undefined;
  readonly " $fragmentType": "RiskHistory_risk";
};
export type RiskHistory_risk$key = {
  readonly " $data"?: RiskHistory_risk$data;
  readonly " $fragmentSpreads": FragmentRefs<"RiskHistory_risk">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "RiskHistory_risk",
  "selections": [
    {
      "alias": null,
      "args": [
        {
          "kind": "Literal",
          "name": "first",
          "value": 100
        }
      ],
      "concreteType": "ActivityConnection",
      "kind": "LinkedField",
      "name": "history",
      "plural": false,
      "selections": [
        {
          "alias": null,
          "args": null,
          "concreteType": "Activity",
          "kind": "LinkedField",
          "name": "nodes",
          "plural": true,
          "selections": [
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
              "name": "actorName",
              "storageKey": null
            },
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "createdAt",
              "storageKey": null
            }
          ],
          "storageKey": null
        }
      ],
      "storageKey": "history(first:100)"
    }
  ],
  "type": "Risk",
  "abstractKey": null
};

(node as any).hash = "3d6928863fffafc4f8c75b404f0cbdb0";

export default node;
