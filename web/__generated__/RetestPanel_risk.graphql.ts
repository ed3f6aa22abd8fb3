/**
 * @generated SignedSource<<f9eafccd58bba72c82309559c973bee4>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type RiskVerdict = "ABSENT" | "COULD_NOT_CHECK" | "PRESENT";
import type { FragmentRefs } from "relay-runtime";
export type RetestPanel_risk$data = {
  readonly details: {
    readonly isRetesting: boolean;
    readonly lastCheck: {
      readonly checkedAt: string;
      readonly note: string | null | undefined;
      readonly verdict: RiskVerdict;
    } | null | undefined;
  } | null | undefined;
  readonly id: string;
  readonly uuid: string;
  readonly " $fragmentType": "RetestPanel_risk";
};
export type RetestPanel_risk$key = {
  readonly " $data"?: RetestPanel_risk$data;
  readonly " $fragmentSpreads": FragmentRefs<"RetestPanel_risk">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "RetestPanel_risk",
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
      "name": "uuid",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "RiskDetails",
      "kind": "LinkedField",
      "name": "details",
      "plural": false,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "isRetesting",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "concreteType": "RiskCheck",
          "kind": "LinkedField",
          "name": "lastCheck",
          "plural": false,
          "selections": [
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "verdict",
              "storageKey": null
            },
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "note",
              "storageKey": null
            },
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "checkedAt",
              "storageKey": null
            }
          ],
          "storageKey": null
        }
      ],
      "storageKey": null
    }
  ],
  "type": "Risk",
  "abstractKey": null
};

(node as any).hash = "007bb1e97c3110f300bbc8c0a0cb7c83";

export default node;
