/**
 * @generated SignedSource<<6d500bf232d168e711dab6de7d150260>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type CompanyEmailNotificationsSwitchInput = {
  id: string;
  isEnabled: boolean;
};
export type CompanyEmailSwitchMutation$variables = {
  input: CompanyEmailNotificationsSwitchInput;
};
export type CompanyEmailSwitchMutation$data = {
  readonly companyEmailNotificationsSwitch: {
    readonly company: {
      readonly " $fragmentSpreads": FragmentRefs<"CompanyEmailSwitch_company">;
    } | null | undefined;
    readonly userErrors: ReadonlyArray<{
      readonly message: string;
    }>;
  };
};
export type CompanyEmailSwitchMutation = {
  response: CompanyEmailSwitchMutation$data;
  variables: CompanyEmailSwitchMutation$variables;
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
    "kind": "Variable",
    "name": "input",
    "variableName": "input"
  }
],
v2 = {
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
      "name": "message",
      "storageKey": null
    }
  ],
  "storageKey": null
};
return {
  "fragment": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Fragment",
    "metadata": null,
    "name": "CompanyEmailSwitchMutation",
    "selections": [
      {
        "alias": null,
        "args": (v1/*:: as any*/),
        "concreteType": "CompanyEmailNotificationsSwitchPayload",
        "kind": "LinkedField",
        "name": "companyEmailNotificationsSwitch",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "concreteType": "Company",
            "kind": "LinkedField",
            "name": "company",
            "plural": false,
            "selections": [
              {
                "args": null,
                "kind": "FragmentSpread",
                "name": "CompanyEmailSwitch_company"
              }
            ],
            "storageKey": null
          },
          (v2/*:: as any*/)
        ],
        "storageKey": null
      }
    ],
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "CompanyEmailSwitchMutation",
    "selections": [
      {
        "alias": null,
        "args": (v1/*:: as any*/),
        "concreteType": "CompanyEmailNotificationsSwitchPayload",
        "kind": "LinkedField",
        "name": "companyEmailNotificationsSwitch",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "concreteType": "Company",
            "kind": "LinkedField",
            "name": "company",
            "plural": false,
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
                "concreteType": "EmailNotifications",
                "kind": "LinkedField",
                "name": "emailNotifications",
                "plural": false,
                "selections": [
                  {
                    "alias": null,
                    "args": null,
                    "kind": "ScalarField",
                    "name": "isEnabled",
                    "storageKey": null
                  },
                  {
                    "alias": null,
                    "args": null,
                    "kind": "ScalarField",
                    "name": "canChange",
                    "storageKey": null
                  }
                ],
                "storageKey": null
              }
            ],
            "storageKey": null
          },
          (v2/*:: as any*/)
        ],
        "storageKey": null
      }
    ]
  },
  "params": {
    "cacheID": "d0564920f1481413c16a850dbc75beeb",
    "id": null,
    "metadata": {},
    "name": "CompanyEmailSwitchMutation",
    "operationKind": "mutation",
    "text": "mutation CompanyEmailSwitchMutation(\n  $input: CompanyEmailNotificationsSwitchInput!\n) {\n  companyEmailNotificationsSwitch(input: $input) {\n    company {\n      ...CompanyEmailSwitch_company\n      id\n    }\n    userErrors {\n      message\n    }\n  }\n}\n\nfragment CompanyEmailSwitch_company on Company {\n  id\n  name\n  emailNotifications {\n    isEnabled\n    canChange\n  }\n}\n"
  }
};
})();

(node as any).hash = "a1d2ae88884f1d5105caf24a48626618";

export default node;
