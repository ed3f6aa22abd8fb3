/**
 * @generated SignedSource<<9a1aba2129a248040ce4e481697557ce>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type RiskTakedownButton_risk$data = {
  readonly allowsTakedown: boolean;
  readonly assetName: string | null | undefined;
  readonly company: {
    readonly uuid: string;
    readonly " $fragmentSpreads": FragmentRefs<"RequestDrawer_company">;
  } | null | undefined;
  readonly details: {
    readonly affectedAreas: ReadonlyArray<string>;
  } | null | undefined;
  readonly id: string;
  readonly takedown: {
    readonly uuid: string;
  } | null | undefined;
  readonly " $fragmentType": "RiskTakedownButton_risk";
};
export type RiskTakedownButton_risk$key = {
  readonly " $data"?: RiskTakedownButton_risk$data;
  readonly " $fragmentSpreads": FragmentRefs<"RiskTakedownButton_risk">;
};

const node: ReaderFragment = (function(){
var v0 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "uuid",
  "storageKey": null
};
return {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "RiskTakedownButton_risk",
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
      "name": "allowsTakedown",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "assetName",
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
          "name": "affectedAreas",
          "storageKey": null
        }
      ],
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "Takedown",
      "kind": "LinkedField",
      "name": "takedown",
      "plural": false,
      "selections": [
        (v0/*:: as any*/)
      ],
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "Company",
      "kind": "LinkedField",
      "name": "company",
      "plural": false,
      "selections": [
        (v0/*:: as any*/),
        {
          "args": null,
          "kind": "FragmentSpread",
          "name": "RequestDrawer_company"
        }
      ],
      "storageKey": null
    }
  ],
  "type": "Risk",
  "abstractKey": null
};
})();

(node as any).hash = "22e2d18e8b3c7bac3ca8f51ecdc62f93";

export default node;
