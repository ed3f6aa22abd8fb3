/**
 * @generated SignedSource<<05f1aca208dbb1d8c14b483fe53a2ede>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type SignInProviderKey = "AZURE" | "GOOGLE" | "OKTA";
export type SecurityScreenQuery$variables = {
  companyUuid?: string | null | undefined;
  organisationUuid?: string | null | undefined;
  withWorkspace: boolean;
};
export type SecurityScreenQuery$data = {
  readonly signInProviders: ReadonlyArray<{
    readonly isEnabled: boolean;
    readonly key: SignInProviderKey;
    readonly label: string;
  }> | null | undefined;
  readonly viewer: {
    readonly isImpersonating: boolean;
    readonly passwordUpdatedAt: string | null | undefined;
    readonly " $fragmentSpreads": FragmentRefs<"LinkedAccountsPanel_viewer" | "MfaPanel_viewer" | "SessionsPanel_viewer">;
  } | null | undefined;
  readonly workspace_query?: {
    readonly " $fragmentSpreads": FragmentRefs<"workspace_query">;
  } | null | undefined;
};
export type SecurityScreenQuery = {
  response: SecurityScreenQuery$data;
  variables: SecurityScreenQuery$variables;
};

const node: ConcreteRequest = (function(){
var v0 = [
  {
    "defaultValue": null,
    "kind": "LocalArgument",
    "name": "companyUuid"
  },
  {
    "defaultValue": null,
    "kind": "LocalArgument",
    "name": "organisationUuid"
  },
  {
    "defaultValue": null,
    "kind": "LocalArgument",
    "name": "withWorkspace"
  }
],
v1 = {
  "alias": null,
  "args": null,
  "concreteType": "SignInProvider",
  "kind": "LinkedField",
  "name": "signInProviders",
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
      "name": "label",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "isEnabled",
      "storageKey": null
    }
  ],
  "storageKey": null
},
v2 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "isImpersonating",
  "storageKey": null
},
v3 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "passwordUpdatedAt",
  "storageKey": null
},
v4 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "provider",
  "storageKey": null
},
v5 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "email",
  "storageKey": null
},
v6 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "id",
  "storageKey": null
},
v7 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "uuid",
  "storageKey": null
},
v8 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "name",
  "storageKey": null
},
v9 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "isMaster",
  "storageKey": null
},
v10 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "hasPendingTerms",
  "storageKey": null
},
v11 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "tier",
  "storageKey": null
},
v12 = [
  {
    "alias": null,
    "args": null,
    "kind": "ScalarField",
    "name": "solid",
    "storageKey": null
  },
  {
    "alias": null,
    "args": null,
    "kind": "ScalarField",
    "name": "contrast",
    "storageKey": null
  },
  {
    "alias": null,
    "args": null,
    "kind": "ScalarField",
    "name": "text",
    "storageKey": null
  }
],
v13 = [
  {
    "alias": null,
    "args": null,
    "concreteType": "Shades",
    "kind": "LinkedField",
    "name": "light",
    "plural": false,
    "selections": (v12/*:: as any*/),
    "storageKey": null
  },
  {
    "alias": null,
    "args": null,
    "concreteType": "Shades",
    "kind": "LinkedField",
    "name": "dark",
    "plural": false,
    "selections": (v12/*:: as any*/),
    "storageKey": null
  }
],
v14 = {
  "alias": null,
  "args": null,
  "concreteType": "Organisation",
  "kind": "LinkedField",
  "name": "organisation",
  "plural": false,
  "selections": [
    (v8/*:: as any*/),
    {
      "alias": null,
      "args": null,
      "concreteType": "Theme",
      "kind": "LinkedField",
      "name": "theme",
      "plural": false,
      "selections": [
        {
          "alias": null,
          "args": null,
          "concreteType": "BrandColour",
          "kind": "LinkedField",
          "name": "primary",
          "plural": false,
          "selections": (v13/*:: as any*/),
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "concreteType": "BrandColour",
          "kind": "LinkedField",
          "name": "secondary",
          "plural": false,
          "selections": (v13/*:: as any*/),
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "logoDark",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "logoLight",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "badge",
          "storageKey": null
        }
      ],
      "storageKey": null
    },
    (v6/*:: as any*/)
  ],
  "storageKey": null
};
return {
  "fragment": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Fragment",
    "metadata": null,
    "name": "SecurityScreenQuery",
    "selections": [
      {
        "condition": "withWorkspace",
        "kind": "Condition",
        "passingValue": true,
        "selections": [
          {
            "fragment": {
              "kind": "InlineFragment",
              "selections": [
                {
                  "args": null,
                  "kind": "FragmentSpread",
                  "name": "workspace_query"
                }
              ],
              "type": "Query",
              "abstractKey": null
            },
            "kind": "AliasedInlineFragmentSpread",
            "name": "workspace_query"
          }
        ]
      },
      (v1/*:: as any*/),
      {
        "alias": null,
        "args": null,
        "concreteType": "Viewer",
        "kind": "LinkedField",
        "name": "viewer",
        "plural": false,
        "selections": [
          (v2/*:: as any*/),
          (v3/*:: as any*/),
          {
            "args": null,
            "kind": "FragmentSpread",
            "name": "MfaPanel_viewer"
          },
          {
            "args": null,
            "kind": "FragmentSpread",
            "name": "LinkedAccountsPanel_viewer"
          },
          {
            "args": null,
            "kind": "FragmentSpread",
            "name": "SessionsPanel_viewer"
          }
        ],
        "storageKey": null
      }
    ],
    "type": "Query",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "SecurityScreenQuery",
    "selections": [
      (v1/*:: as any*/),
      {
        "alias": null,
        "args": null,
        "concreteType": "Viewer",
        "kind": "LinkedField",
        "name": "viewer",
        "plural": false,
        "selections": [
          (v2/*:: as any*/),
          (v3/*:: as any*/),
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "isMfaEnabled",
            "storageKey": null
          },
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "isMfaRequired",
            "storageKey": null
          },
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "recoveryCodeCount",
            "storageKey": null
          },
          {
            "alias": null,
            "args": null,
            "concreteType": "LinkedAccount",
            "kind": "LinkedField",
            "name": "linkedAccounts",
            "plural": true,
            "selections": [
              (v4/*:: as any*/),
              (v5/*:: as any*/)
            ],
            "storageKey": null
          },
          {
            "alias": null,
            "args": [
              {
                "kind": "Literal",
                "name": "first",
                "value": 100
              }
            ],
            "concreteType": "SessionConnection",
            "kind": "LinkedField",
            "name": "sessions",
            "plural": false,
            "selections": [
              {
                "alias": null,
                "args": null,
                "concreteType": "Session",
                "kind": "LinkedField",
                "name": "nodes",
                "plural": true,
                "selections": [
                  (v6/*:: as any*/),
                  {
                    "alias": null,
                    "args": null,
                    "kind": "ScalarField",
                    "name": "isCurrent",
                    "storageKey": null
                  },
                  (v4/*:: as any*/),
                  {
                    "alias": null,
                    "args": null,
                    "kind": "ScalarField",
                    "name": "browser",
                    "storageKey": null
                  },
                  {
                    "alias": null,
                    "args": null,
                    "kind": "ScalarField",
                    "name": "ipAddress",
                    "storageKey": null
                  },
                  {
                    "alias": null,
                    "args": null,
                    "kind": "ScalarField",
                    "name": "createdAt",
                    "storageKey": null
                  },
                  {
                    "alias": null,
                    "args": null,
                    "kind": "ScalarField",
                    "name": "lastSeenAt",
                    "storageKey": null
                  }
                ],
                "storageKey": null
              }
            ],
            "storageKey": "sessions(first:100)"
          },
          (v6/*:: as any*/)
        ],
        "storageKey": null
      },
      {
        "condition": "withWorkspace",
        "kind": "Condition",
        "passingValue": true,
        "selections": [
          {
            "alias": null,
            "args": null,
            "concreteType": "Viewer",
            "kind": "LinkedField",
            "name": "viewer",
            "plural": false,
            "selections": [
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "userId",
                "storageKey": null
              },
              (v7/*:: as any*/),
              (v8/*:: as any*/),
              (v5/*:: as any*/),
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "isAdmin",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "isCustomer",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "roles",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "permissions",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "vipPersonUuid",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "isPasswordChangeRequired",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "isSingleSignOn",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "avatarUrl",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "unreadNotificationCount",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "unreadReleaseNoteCount",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "openSupportRequestCount",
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
                  (v6/*:: as any*/),
                  (v7/*:: as any*/),
                  (v8/*:: as any*/),
                  (v9/*:: as any*/),
                  (v10/*:: as any*/),
                  {
                    "alias": null,
                    "args": null,
                    "concreteType": "Licence",
                    "kind": "LinkedField",
                    "name": "licence",
                    "plural": false,
                    "selections": [
                      (v11/*:: as any*/)
                    ],
                    "storageKey": null
                  },
                  (v14/*:: as any*/)
                ],
                "storageKey": null
              }
            ],
            "storageKey": null
          },
          {
            "alias": null,
            "args": [
              {
                "kind": "Variable",
                "name": "companyUuid",
                "variableName": "companyUuid"
              },
              {
                "kind": "Variable",
                "name": "organisationUuid",
                "variableName": "organisationUuid"
              }
            ],
            "concreteType": "Workspace",
            "kind": "LinkedField",
            "name": "workspace",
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
                  (v6/*:: as any*/),
                  (v7/*:: as any*/),
                  (v8/*:: as any*/),
                  {
                    "alias": null,
                    "args": null,
                    "kind": "ScalarField",
                    "name": "isActive",
                    "storageKey": null
                  },
                  (v9/*:: as any*/),
                  (v10/*:: as any*/),
                  {
                    "alias": null,
                    "args": null,
                    "kind": "ScalarField",
                    "name": "hasDataAccess",
                    "storageKey": null
                  },
                  {
                    "alias": null,
                    "args": null,
                    "concreteType": "ThreatScore",
                    "kind": "LinkedField",
                    "name": "threatScore",
                    "plural": false,
                    "selections": [
                      {
                        "alias": null,
                        "args": null,
                        "kind": "ScalarField",
                        "name": "value",
                        "storageKey": null
                      }
                    ],
                    "storageKey": null
                  },
                  {
                    "alias": null,
                    "args": null,
                    "concreteType": "Licence",
                    "kind": "LinkedField",
                    "name": "licence",
                    "plural": false,
                    "selections": [
                      (v11/*:: as any*/),
                      {
                        "alias": null,
                        "args": null,
                        "kind": "ScalarField",
                        "name": "expiresAt",
                        "storageKey": null
                      },
                      {
                        "alias": null,
                        "args": null,
                        "kind": "ScalarField",
                        "name": "isExpired",
                        "storageKey": null
                      }
                    ],
                    "storageKey": null
                  },
                  {
                    "alias": null,
                    "args": null,
                    "kind": "ScalarField",
                    "name": "needsAdmin",
                    "storageKey": null
                  },
                  {
                    "alias": null,
                    "args": null,
                    "kind": "ScalarField",
                    "name": "accessRequestedAt",
                    "storageKey": null
                  },
                  (v14/*:: as any*/),
                  {
                    "alias": null,
                    "args": null,
                    "concreteType": "ScopeProfile",
                    "kind": "LinkedField",
                    "name": "scopeProfile",
                    "plural": false,
                    "selections": [
                      {
                        "alias": null,
                        "args": null,
                        "concreteType": "ScopeStep",
                        "kind": "LinkedField",
                        "name": "steps",
                        "plural": true,
                        "selections": [
                          {
                            "alias": null,
                            "args": null,
                            "kind": "ScalarField",
                            "name": "isDone",
                            "storageKey": null
                          }
                        ],
                        "storageKey": null
                      }
                    ],
                    "storageKey": null
                  }
                ],
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "concreteType": "Organisation",
                "kind": "LinkedField",
                "name": "organisation",
                "plural": false,
                "selections": [
                  (v6/*:: as any*/),
                  (v7/*:: as any*/),
                  (v8/*:: as any*/)
                ],
                "storageKey": null
              }
            ],
            "storageKey": null
          }
        ]
      }
    ]
  },
  "params": {
    "cacheID": "b84e128ea8fd9a7536a0401e279a7041",
    "id": null,
    "metadata": {},
    "name": "SecurityScreenQuery",
    "operationKind": "query",
    "text": "query SecurityScreenQuery(\n  $companyUuid: UUID\n  $organisationUuid: UUID\n  $withWorkspace: Boolean!\n) {\n  ...workspace_query @include(if: $withWorkspace)\n  signInProviders {\n    key\n    label\n    isEnabled\n  }\n  viewer {\n    isImpersonating\n    passwordUpdatedAt\n    ...MfaPanel_viewer\n    ...LinkedAccountsPanel_viewer\n    ...SessionsPanel_viewer\n    id\n  }\n}\n\nfragment LinkedAccountsPanel_viewer on Viewer {\n  passwordUpdatedAt\n  linkedAccounts {\n    provider\n    email\n  }\n}\n\nfragment MfaPanel_viewer on Viewer {\n  isMfaEnabled\n  isMfaRequired\n  recoveryCodeCount\n  passwordUpdatedAt\n}\n\nfragment SessionsPanel_viewer on Viewer {\n  sessions(first: 100) {\n    nodes {\n      id\n      isCurrent\n      provider\n      browser\n      ipAddress\n      createdAt\n      lastSeenAt\n    }\n  }\n}\n\nfragment SetupProgress_company on Company {\n  scopeProfile {\n    steps {\n      isDone\n    }\n  }\n}\n\nfragment theme_theme on Theme {\n  primary {\n    light {\n      solid\n      contrast\n      text\n    }\n    dark {\n      solid\n      contrast\n      text\n    }\n  }\n  secondary {\n    light {\n      solid\n      contrast\n      text\n    }\n    dark {\n      solid\n      contrast\n      text\n    }\n  }\n  logoDark\n  logoLight\n  badge\n}\n\nfragment useShellBrand_organisation on Organisation {\n  name\n  theme {\n    ...theme_theme\n  }\n}\n\nfragment workspace_query on Query {\n  viewer {\n    id\n    userId\n    uuid\n    name\n    email\n    isAdmin\n    isCustomer\n    roles\n    permissions\n    vipPersonUuid\n    isPasswordChangeRequired\n    isMfaRequired\n    isMfaEnabled\n    isSingleSignOn\n    isImpersonating\n    avatarUrl\n    unreadNotificationCount\n    unreadReleaseNoteCount\n    openSupportRequestCount\n    company {\n      id\n      uuid\n      name\n      isMaster\n      hasPendingTerms\n      licence {\n        tier\n      }\n      organisation {\n        ...useShellBrand_organisation\n        id\n      }\n    }\n  }\n  workspace(companyUuid: $companyUuid, organisationUuid: $organisationUuid) {\n    company {\n      id\n      uuid\n      name\n      isActive\n      isMaster\n      hasPendingTerms\n      hasDataAccess\n      threatScore {\n        value\n      }\n      licence {\n        tier\n        expiresAt\n        isExpired\n      }\n      needsAdmin\n      accessRequestedAt\n      organisation {\n        name\n        ...useShellBrand_organisation\n        id\n      }\n      ...SetupProgress_company\n    }\n    organisation {\n      id\n      uuid\n      name\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "be13598f689ab8400b2e3cb9cafc63e7";

export default node;
