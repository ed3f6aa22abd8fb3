/**
 * @generated SignedSource<<3723ec8cd32e54e774b7ff1295020297>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type OfferAcceptInput = {
  firstName: string;
  lastName: string;
  token: string;
};
export type OfferScreenAcceptMutation$variables = {
  input: OfferAcceptInput;
};
export type OfferScreenAcceptMutation$data = {
  readonly offerAccept: {
    readonly delivery: {
      readonly isMailed: boolean;
      readonly link: string | null | undefined;
    } | null | undefined;
    readonly userErrors: ReadonlyArray<{
      readonly field: string | null | undefined;
      readonly message: string;
    }>;
  };
};
export type OfferScreenAcceptMutation = {
  response: OfferScreenAcceptMutation$data;
  variables: OfferScreenAcceptMutation$variables;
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
    "name": "offerAccept",
    "plural": false,
    "selections": [
      {
        "alias": null,
        "args": null,
        "concreteType": "LinkDelivery",
        "kind": "LinkedField",
        "name": "delivery",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "isMailed",
            "storageKey": null
          },
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "link",
            "storageKey": null
          }
        ],
        "storageKey": null
      },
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
    "name": "OfferScreenAcceptMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "OfferScreenAcceptMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "9364821a2784da27cba6c39978eec93e",
    "id": null,
    "metadata": {},
    "name": "OfferScreenAcceptMutation",
    "operationKind": "mutation",
    "text": "mutation OfferScreenAcceptMutation(\n  $input: OfferAcceptInput!\n) {\n  offerAccept(input: $input) {\n    delivery {\n      isMailed\n      link\n    }\n    userErrors {\n      field\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "388150644d251739c7e71a71d287ecaa";

export default node;
