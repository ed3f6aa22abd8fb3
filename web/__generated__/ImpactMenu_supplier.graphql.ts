/**
 * @generated SignedSource<<f78e145fa4ee0c253706c2795475f21c>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type BusinessImpact = "HIGH" | "MINIMAL" | "MODERATE";
import type { FragmentRefs } from "relay-runtime";
export type ImpactMenu_supplier$data = {
  readonly businessImpact: BusinessImpact | null | undefined;
  readonly id: string;
  readonly name: string;
  readonly " $fragmentType": "ImpactMenu_supplier";
};
export type ImpactMenu_supplier$key = {
  readonly " $data"?: ImpactMenu_supplier$data;
  readonly " $fragmentSpreads": FragmentRefs<"ImpactMenu_supplier">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "ImpactMenu_supplier",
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
      "name": "name",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "businessImpact",
      "storageKey": null
    }
  ],
  "type": "Supplier",
  "abstractKey": null
};

(node as any).hash = "97fd9c29c563bf277ea7c255a3681a53";

export default node;
