/**
 * @generated SignedSource<<e0ca24cc067457b846fe28b61ec75aa7>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type ProfileFrame_profile$data = {
  readonly company: {
    readonly uuid: string;
  } | null | undefined;
  readonly person: {
    readonly name: string;
    readonly " $fragmentSpreads": FragmentRefs<"PersonHeader_person">;
  } | null | undefined;
  readonly uuid: string;
  readonly " $fragmentType": "ProfileFrame_profile";
};
export type ProfileFrame_profile$key = {
  readonly " $data"?: ProfileFrame_profile$data;
  readonly " $fragmentSpreads": FragmentRefs<"ProfileFrame_profile">;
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
  "name": "ProfileFrame_profile",
  "selections": [
    (v0/*:: as any*/),
    {
      "alias": null,
      "args": null,
      "concreteType": "Company",
      "kind": "LinkedField",
      "name": "company",
      "plural": false,
      "selections": [
        (v0/*:: as any*/)
      ],
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "Person",
      "kind": "LinkedField",
      "name": "person",
      "plural": false,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "name",
          "storageKey": null
        },
        {
          "args": null,
          "kind": "FragmentSpread",
          "name": "PersonHeader_person"
        }
      ],
      "storageKey": null
    }
  ],
  "type": "VipProfile",
  "abstractKey": null
};
})();

(node as any).hash = "8ce547961a6548ac1de07adf3279cde0";

export default node;
