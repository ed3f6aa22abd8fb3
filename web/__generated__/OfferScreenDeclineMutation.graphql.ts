/**
 * @generated SignedSource<<b79adfe484943427dae01ca98ecb563e>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type OfferDeclineInput = {
  reason?: string | null | undefined;
  token: string;
};
export type OfferScreenDeclineMutation$variables = {
  input: OfferDeclineInput;
};
export type OfferScreenDeclineMutation$data = {
  readonly offerDecline: {
    readonly userErrors: ReadonlyArray<{
      readonly field: string | null | undefined;
      readonly message: string;
    }>;
  };
};
export type OfferScreenDeclineMutation = {
  response: OfferScreenDeclineMutation$data;
  variables: OfferScreenDeclineMutation$variables;
};

const node: ConcreteRequest = (function(){
var v0 = [
  {
    "defaultValue": null,
    "kind": "LocalArgument",
    "name": "input"
  }
],
v1 = [
  {
    "alias": null,
    "args": [
      {
        "kind": "Variable",
        "name": "input",
        "variableName": "input"
      }
    ],
    "concreteType": "OfferPayload",
    "kind": "LinkedField",
    "name": "offerDecline",
    "plural": false,
    "selections": [
      {
        "alias": null,
        "args": null,
        "concreteType": "UserError",
        "kind": "LinkedField",
        "name": "userErrors",
        "plural": true,
        "selections": [
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "field",
            "storageKey": null
          },
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "message",
            "storageKey": null
          }
        ],
        "storageKey": null
      }
    ],
    "storageKey": null
  }
];
return {
  "fragment": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Fragment",
    "metadata": null,
    "name": "OfferScreenDeclineMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "OfferScreenDeclineMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "953ec35928388373bf0c37005e31745a",
    "id": null,
    "metadata": {},
    "name": "OfferScreenDeclineMutation",
    "operationKind": "mutation",
    "text": "mutation OfferScreenDeclineMutation(\n  $input: OfferDeclineInput!\n) {\n  offerDecline(input: $input) {\n    userErrors {\n      field\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "c393be0b1eff1747a7446d5fbcad9b7e";

export default node;
