/**
 * @generated SignedSource<<cebb41feefd99c6cb0b7facc5000708d>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type Severity = "CRITICAL" | "HIGH" | "INFORMATIONAL" | "LOW" | "MEDIUM";
import type { FragmentRefs } from "relay-runtime";
export type Geolocation_profile$data = {
  readonly geolocationRisks: ReadonlyArray<{
    readonly city: string | null | undefined;
    readonly country: string | null | undefined;
    readonly ipAddresses: ReadonlyArray<string>;
    readonly risks: ReadonlyArray<{
      readonly name: string;
      readonly uuid: string;
    }> | null | undefined;
    readonly severity: Severity;
  }> | null | undefined;
  readonly isOwn: boolean;
  readonly person: {
    readonly uuid: string;
  } | null | undefined;
  readonly " $fragmentType": "Geolocation_profile";
};
export type Geolocation_profile$key = {
  readonly " $data"?: Geolocation_profile$data;
  readonly " $fragmentSpreads": FragmentRefs<"Geolocation_profile">;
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
  "name": "Geolocation_profile",
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "isOwn",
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
        (v0/*:: as any*/)
      ],
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "VipGeolocationRisk",
      "kind": "LinkedField",
      "name": "geolocationRisks",
      "plural": true,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "country",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "city",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "ipAddresses",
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
          "concreteType": "Risk",
          "kind": "LinkedField",
          "name": "risks",
          "plural": true,
          "selections": [
            (v0/*:: as any*/),
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "name",
              "storageKey": null
            }
          ],
          "storageKey": null
        }
      ],
      "storageKey": null
    }
  ],
  "type": "VipProfile",
  "abstractKey": null
};
})();

(node as any).hash = "1259e18d5be4746415856ac641b353b3";

export default node;
